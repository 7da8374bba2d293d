<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fsmgen</groupId>
    <artifactId>fsmgen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>org.fsmgen.studio</artifactId>
  <description>The studio: a local server and its page.</description>

  <dependencies>
    <dependency>
      <groupId>org.fsmgen</groupId>
      <artifactId>org.fsmgen.dsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Draws the page. package.json names the same version, for its types. Every later webjar, up to
         10.28.0, has CVE-2026-22028, which came with 10.26.5; and 10.28.0 drops rows of keyed lists. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.26.4</version>
    </dependency>
  </dependencies>
</project>
