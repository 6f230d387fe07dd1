<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fairmatch</groupId>
    <artifactId>fairmatch</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cluster-examples</artifactId>
  <name>fairmatch cluster-examples</name>
  <description>The run across machines as a command and an example, kept apart so that no other command downloads Spring.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fairmatch</groupId>
      <artifactId>adapters-spring-batch</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fairmatch</groupId>
      <artifactId>database-examples</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- A worker has only its log in which to say that it was refused. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-nop</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
