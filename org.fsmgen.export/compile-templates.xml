<?xml version="1.0" encoding="UTF-8"?>
<!-- Compiles the Xtend templates when they or their views have changed. Maven lends its class path. -->
<project name="compile-templates" default="compile">
  <property name="package" value="org/fsmgen/export/template"/>
  <property name="work" location="target/templates"/>

  <target name="compare">
    <checksum totalproperty="templateInputs" todir="target/checksums">
      <fileset dir="src/main/java" includes="${package}/*"/>
      <fileset file="compile-templates.xml"/>
    </checksum>
    <property name="templateStamp" location="xtend-gen/${templateInputs}-${xtext.version}.stamp"/>
    <available property="templatesUnchanged" file="${templateStamp}"/>
  </target>

  <target name="compile" depends="compare" unless="templatesUnchanged">
    <delete dir="xtend-gen"/>
    <delete dir="${work}"/>
    <mkdir dir="xtend-gen"/>
    <mkdir dir="${work}/views"/>
    <!-- Xtend would compile all the Java beside its sources, so it gets a copy and the views' classes. -->
    <copy todir="${work}/sources">
      <fileset dir="src/main/java" includes="${package}/*.xtend"/>
    </copy>
    <javac srcdir="src/main/java" includes="${package}/*.java" destdir="${work}/views"
           release="17" encoding="UTF-8" includeantruntime="false"/>
    <java classname="org.eclipse.xtend.core.compiler.batch.Main" fork="true" failonerror="true">
      <classpath>
        <pathelement location="${work}/views"/>
        <path refid="maven.test.classpath"/>
      </classpath>
      <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
      <arg line="-encoding UTF-8 -javaSourceVersion 17 -useCurrentClassLoader -d"/>
      <arg file="xtend-gen"/>
      <arg value="-tp"/>
      <arg file="${work}/stubs"/>
      <arg file="${work}/sources"/>
    </java>
    <touch file="${templateStamp}"/>
  </target>
</project>
