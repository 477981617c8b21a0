<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.guerdon</groupId>
  <artifactId>guerdon-client</artifactId>
  <version>1.1.0</version>

  <name>Guerdon client</name>
  <description>A Java client, generated from the contract</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jackson.version>2.21.2</jackson.version>
    <client.sources>${project.build.directory}/generated-sources/openapi/src/main/java</client.sources>
    <!-- The examples are compiled as tests, which keeps them out of the jar. They need a service to run. -->
    <skipTests>true</skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>jakarta.annotation</groupId>
      <artifactId>jakarta.annotation-api</artifactId>
      <version>3.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>examples</testSourceDirectory>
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
            <configuration>
              <inputSpec>${project.build.directory}/contract/guerdon.yaml</inputSpec>
              <generatorName>java</generatorName>
              <library>native</library>
              <invokerPackage>dev.guerdon.client</invokerPackage>
              <apiPackage>dev.guerdon.client.api</apiPackage>
              <modelPackage>dev.guerdon.client.model</modelPackage>
              <cleanupOutput>true</cleanupOutput>
              <generateApiTests>false</generateApiTests>
              <generateModelTests>false</generateModelTests>
              <generateApiDocumentation>false</generateApiDocumentation>
              <generateModelDocumentation>false</generateModelDocumentation>
              <configOptions>
                <useJakartaEe>true</useJakartaEe>
                <openApiNullable>false</openApiNullable>
                <!-- A list that was never set is left out, since an empty one can mean something else. -->
                <containerDefaultToNull>true</containerDefaultToNull>
                <enumUnknownDefaultCase>true</enumUnknownDefaultCase>
                <supportUrlQuery>false</supportUrlQuery>
                <hideGenerationTimestamp>true</hideGenerationTimestamp>
              </configOptions>
            </configuration>
          </execution>
        </executions>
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
            <!-- Four faults of the generator's templates. The build fails if one is no longer found. -->
            <id>corrections</id>
            <phase>process-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- It drops the nulls of a map, and in a merge patch they remove rows. -->
                <replace dir="${client.sources}" includes="**/ApiClient.java" encoding="UTF-8" failOnNoReplacements="true"
                         token="setSerializationInclusion(JsonInclude.Include.NON_NULL)"
                         value="setDefaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))"/>
                <!-- It uploads a file's path in place of its bytes. -->
                <replace dir="${client.sources}" includes="**/api/*.java" encoding="UTF-8" failOnNoReplacements="true"
                         token="memberVarObjectMapper.writeValueAsBytes(body)"
                         value="java.nio.file.Files.readAllBytes(body.toPath())"/>
                <!-- It parses CSV and YAML answers as JSON. -->
                <replace dir="${client.sources}" includes="**/api/*.java" encoding="UTF-8" failOnNoReplacements="true"
                         token="memberVarObjectMapper.readValue(responseBody, new TypeReference&lt;String&gt;() {})"
                         value="responseBody"/>
                <!-- It decodes answers in the platform's charset, which on Java 17 need not be UTF-8. -->
                <replace dir="${client.sources}" includes="**/api/*.java" encoding="UTF-8" failOnNoReplacements="true"
                         token=".readAllBytes())"
                         value=".readAllBytes(), java.nio.charset.StandardCharsets.UTF_8)"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>

      <!-- target/lib is a whole class path: the client and what it needs. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The service's linters, on the examples alone. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <failOnWarning>true</failOnWarning>
                  <compilerArgs>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.guerdon.examples -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>examples/*.java</include>
                </includes>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
