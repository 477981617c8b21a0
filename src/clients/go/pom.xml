<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.guerdon</groupId>
    <artifactId>guerdon-clients</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>guerdon-client-go</artifactId>
  <packaging>pom</packaging>

  <properties>
    <language>go</language>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>corrections</id>
            <configuration>
              <target>
                <!-- It labels a YAML file as JSON. -->
                <replace file="${client}/client.go" encoding="UTF-8" failOnNoReplacements="true"
                         token="contains(contentTypes, "
                         value="contains(contentTypes[:1], "/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
