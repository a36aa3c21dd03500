<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.limen</groupId>
    <artifactId>limen-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>limen-bench</artifactId>
  <description>Benchmarks</description>

  <properties>
    <module.name>dev.limen.bench</module.name>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.limen</groupId>
      <artifactId>limen-lab</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
