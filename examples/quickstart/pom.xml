<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.diplomat</groupId>
    <artifactId>diplomat-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>diplomat-quickstart</artifactId>
  <description>Short programs that use the public API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.diplomat</groupId>
      <artifactId>diplomat-core</artifactId>
    </dependency>
  </dependencies>
</project>
