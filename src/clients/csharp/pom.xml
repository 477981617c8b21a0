<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.guerdon</groupId>
    <artifactId>guerdon-clients</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>guerdon-client-csharp</artifactId>
  <packaging>pom</packaging>

  <properties>
    <language>csharp</language>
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
                <!-- It sends null for what is unset, and rewrites any text in overrides that looks like a date. -->
                <replace file="${client}/src/Guerdon/Client/ApiClient.cs" encoding="UTF-8" failOnNoReplacements="true"
                         token="ConstructorHandling = "
                         value="NullValueHandling = NullValueHandling.Ignore, DateParseHandling = DateParseHandling.None, ConstructorHandling = "/>
                <!-- It labels a YAML file as JSON. -->
                <replace file="${client}/src/Guerdon/Client/ClientUtils.cs" encoding="UTF-8" failOnNoReplacements="true"
                         token="foreach (var contentType in contentTypes)"
                         value="foreach (var contentType in contentTypes.Take(1))"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
