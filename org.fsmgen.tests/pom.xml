<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fsmgen</groupId>
    <artifactId>fsmgen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>org.fsmgen.tests</artifactId>
  <description>Tests that cross modules: agreement with a naive analyser on generated games, conformance of exports, and behaviour that is specified in the .game language. Also the generators of games.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- These searches do repay the optimising compiler, if it spends little on inlining and loops. -->
    <fsmgen.testCompiler>-XX:+IgnoreUnrecognizedVMOptions -XX:MaxInlineLevel=4 -XX:FreqInlineSize=80 -XX:InlineSmallCode=600 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0</fsmgen.testCompiler>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fsmgen</groupId>
      <artifactId>org.fsmgen.dsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <!-- The validator logs through SLF4J, which warns when it has nowhere to write. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
