<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.guerdon</groupId>
  <artifactId>guerdon-clients</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>
  <description>Generates the C#, Go or Python client into its target/client, as its generator.yaml says</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <client>${project.build.directory}/client</client>
  </properties>

  <build>
    <defaultGoal>process-sources</defaultGoal>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.openapitools</groupId>
          <artifactId>openapi-generator-maven-plugin</artifactId>
          <version>7.27.0</version>
          <executions>
            <execution>
              <goals>
                <goal>generate</goal>
              </goals>
            </execution>
          </executions>
          <configuration>
            <generatorName>${language}</generatorName>
            <inputSpec>${project.build.directory}/contract/guerdon.yaml</inputSpec>
            <configurationFile>${project.basedir}/generator.yaml</configurationFile>
            <output>${client}</output>
            <cleanupOutput>true</cleanupOutput>
            <quiet>true</quiet>
            <generateApiTests>false</generateApiTests>
            <generateModelTests>false</generateModelTests>
            <generateApiDocumentation>false</generateApiDocumentation>
            <generateModelDocumentation>false</generateModelDocumentation>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.1.0</version>
          <executions>
            <execution>
              <!-- A generated client would send the contract's default for a field that is unset. -->
              <id>contract-without-defaults</id>
              <phase>initialize</phase>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <target>
                  <copy todir="${project.build.directory}/contract" overwrite="true">
                    <fileset dir="${project.basedir}/../../../openapi"/>
                  </copy>
                  <replaceregexp match=", default: [^,}]+|^ +default: [^{\n]+\n" replace="" flags="gm" encoding="UTF-8">
                    <fileset dir="${project.build.directory}/contract"/>
                  </replaceregexp>
                </target>
              </configuration>
            </execution>
            <execution>
              <id>corrections</id>
              <phase>process-sources</phase>
              <goals>
                <goal>run</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
