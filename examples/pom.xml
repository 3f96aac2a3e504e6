<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.trunnion</groupId>
    <artifactId>trunnion-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>trunnion-examples</artifactId>
  <description>Compiles, lints and tests the example games. They need no Maven to be played.</description>

  <dependencies>
    <dependency>
      <groupId>dev.trunnion</groupId>
      <artifactId>trunnion-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>door/src/main/java</sourceDirectory>
    <testSourceDirectory>door/src/test/java</testSourceDirectory>
  </build>
</project>
