<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>toll-bridge</artifactId>
  <version>1.0-SNAPSHOT</version>
  <description>Proves its .game files at compile time, and compiles their tables in.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <fsmgen.version>0.1.0-SNAPSHOT</fsmgen.version>
  </properties>

  <!-- Xtext's own POMs name these, and Maven would look there for a snapshot of fsmgen. -->
  <pluginRepositories>
    <pluginRepository>
      <id>central-portal-snapshots</id>
      <url>file:unused</url>
      <releases><enabled>false</enabled></releases>
      <snapshots><enabled>false</enabled></snapshots>
    </pluginRepository>
    <pluginRepository>
      <id>sonatype-snapshots</id>
      <url>file:unused</url>
      <releases><enabled>false</enabled></releases>
      <snapshots><enabled>false</enabled></snapshots>
    </pluginRepository>
  </pluginRepositories>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.xtext</groupId>
        <artifactId>xtext-maven-plugin</artifactId>
        <version>2.42.0</version>
        <dependencies>
          <dependency>
            <groupId>org.fsmgen</groupId>
            <artifactId>org.fsmgen.dsl</artifactId>
            <version>${fsmgen.version}</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <sourceRoots>
            <sourceRoot>${project.basedir}/src/main/games</sourceRoot>
          </sourceRoots>
          <languages>
            <language>
              <setup>org.fsmgen.dsl.export.build.BuildSetup</setup>
              <javaSupport>false</javaSupport>
              <!-- One for each export, named after its format. -->
              <outputConfigurations>
                <outputConfiguration>
                  <name>java</name>
                  <outputDirectory>${project.build.directory}/generated-sources/fsmgen</outputDirectory>
                </outputConfiguration>
                <outputConfiguration>
                  <name>csv</name>
                  <outputDirectory>${project.build.directory}/tables</outputDirectory>
                </outputConfiguration>
                <outputConfiguration>
                  <name>svg</name>
                  <outputDirectory>${project.build.directory}/charts</outputDirectory>
                </outputConfiguration>
              </outputConfigurations>
            </language>
          </languages>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
    </plugins>
  </build>
</project>
