<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.diplomat</groupId>
    <artifactId>diplomat-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>diplomat-language</artifactId>
  <description>Negotiation messages as trees, in English and in DAIDE press.</description>

  <dependencies>
    <dependency>
      <groupId>dev.diplomat</groupId>
      <artifactId>diplomat-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
  </dependencies>
</project>
