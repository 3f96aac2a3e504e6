<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.trunnion</groupId>
    <artifactId>trunnion-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>trunnion-tools</artifactId>
  <description>What authors need and shipped games do not.</description>

  <dependencies>
    <dependency>
      <groupId>dev.trunnion</groupId>
      <artifactId>trunnion-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.objenesis</groupId>
      <artifactId>objenesis</artifactId>
      <version>3.6</version>
    </dependency>
  </dependencies>
</project>
