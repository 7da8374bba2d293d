@echo off
rem Starts fsmgen. JAVA_HOME chooses the Java, and JAVA_OPTS adds options to it, such as -Xmx8g.
setlocal
set "FSMGEN_JAVA=java.exe"
if defined JAVA_HOME set "FSMGEN_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if exist "%FSMGEN_JAVA%" goto run
if not defined JAVA_HOME where /q java.exe && goto run
echo fsmgen: error: Java 17 or later is needed: put java on the PATH, or set JAVA_HOME to its folder 1>&2
exit /b 2

:run
rem A Java that cannot start exits with 1, which would mean a fault in the game.
"%FSMGEN_JAVA%" %JAVA_OPTS% --dry-run -jar "%~dp0..\lib\fsmgen.jar" >nul 2>nul && goto start
echo fsmgen: error: Java does not start: it must be Java 17 or later, and JAVA_OPTS must hold only options that it knows 1>&2
exit /b 2

:start
"%FSMGEN_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 %JAVA_OPTS% -jar "%~dp0..\lib\fsmgen.jar" %*
exit /b %ERRORLEVEL%
