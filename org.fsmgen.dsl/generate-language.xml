<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs the MWE2 workflow when the grammar has changed. Maven calls this and lends its class path. -->
<project name="generate-language" default="generate">
  <property name="sources" location="src/main/java/org/fsmgen/dsl"/>

  <target name="compare">
    <checksum totalproperty="inputs" todir="target/checksums">
      <fileset dir="." includes="generate-language.xml src/main/java/**/*.xtext src/main/java/**/*.mwe2"/>
    </checksum>
    <property name="stamp" value="${inputs}-${xtext.version}.stamp"/>
    <available property="unchanged" file="src-gen/${stamp}"/>
  </target>

  <target name="generate" depends="compare" unless="unchanged">
    <delete dir="src-gen"/>
    <java classname="org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher" fork="true" dir="."
          outputproperty="log" resultproperty="exit">
      <classpath>
        <pathelement location="src/main/java"/>
        <path refid="maven.test.classpath"/>
      </classpath>
      <jvmarg line="-Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
      <arg value="org.fsmgen.dsl.GenerateGame"/>
    </java>
    <!-- ANTLR prints its warnings, ambiguity among them, and its errors, and then carries on. -->
    <fail message="The grammar does not generate cleanly:${line.separator}${log}">
      <condition>
        <or>
          <isfailure code="${exit}"/>
          <matches string="${log}" pattern="(warning|error)\(\d+\)"/>
        </or>
      </condition>
    </fail>
    <touch file="src-gen/${stamp}"/>
  </target>
</project>
