<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>colonnade-runtime</artifactId>
  <name>Colonnade runtime</name>
  <description>Colonnade's annotations, API and storage.</description>

  <properties>
    <!-- Only this jar reaches users. -->
    <published.dependencies>remove</published.dependencies>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Requiring JSpecify transitively, as this asks, would make every user's build need it. -->
            <arg>-Xlint:-exports</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Holds the API and SPI to the release that is kept in the repository. -->
    <profile>
      <id>compatibility</id>
      <properties>
        <released.jar>${project.basedir}/../tests/consumers/src/test/released/0.1.0/colonnade-runtime.jar</released.jar>
        <current.jar>${project.build.directory}/${project.build.finalName}.jar</current.jar>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${released.jar}</path>
                </file>
              </oldVersion>
              <newVersion>
                <file>
                  <path>${current.jar}</path>
                </file>
              </newVersion>
              <!-- Otherwise the release's internal supertypes are looked up in today's jar. -->
              <oldClassPathDependencies>
                <dependency>
                  <systemPath>${released.jar}</systemPath>
                </dependency>
              </oldClassPathDependencies>
              <newClassPathDependencies>
                <dependency>
                  <systemPath>${current.jar}</systemPath>
                </dependency>
              </newClassPathDependencies>
              <parameter>
                <includeExclusively>true</includeExclusively>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <skipHtmlReport>true</skipHtmlReport>
                <skipMarkdownReport>true</skipMarkdownReport>
                <skipXmlReport>true</skipXmlReport>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <id>exported</id>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <parameter>
                    <includes>
                      <include>dev.colonnade</include>
                      <include>dev.colonnade.spi</include>
                      <include>dev.colonnade.spi.base</include>
                    </includes>
                    <!-- Internal supertypes may change, along with what only they declared. -->
                    <excludes>
                      <exclude>dev.colonnade.internal</exclude>
                      <exclude>dev.colonnade.spi.base.AbstractWorld#newScheduleBuilder()</exclude>
                    </excludes>
                    <breakBuildIfCausedByExclusion>false</breakBuildIfCausedByExclusion>
                    <!-- Interfaces that Colonnade implements may gain methods. -->
                    <overrideCompatibilityChangeParameters>
                      <overrideCompatibilityChangeParameter>
                        <compatibilityChange>METHOD_ADDED_TO_INTERFACE</compatibilityChange>
                        <binaryCompatible>true</binaryCompatible>
                        <sourceCompatible>true</sourceCompatible>
                        <semanticVersionLevel>MINOR</semanticVersionLevel>
                      </overrideCompatibilityChangeParameter>
                    </overrideCompatibilityChangeParameters>
                  </parameter>
                </configuration>
              </execution>
              <!-- Those that users implement may not. -->
              <execution>
                <id>implemented-by-users</id>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <parameter>
                    <includes>
                      <include>dev.colonnade.Codec</include>
                      <include>dev.colonnade.*Hook</include>
                    </includes>
                  </parameter>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
