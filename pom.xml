<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.colonnade</groupId>
  <artifactId>colonnade-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Colonnade</name>
  <description>An archetype entity-component system for Java 17+, generated from records.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>runtime</module>
    <module>processor</module>
    <module>addons/spatial</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <errorprone.options>-XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.*</errorprone.options>
    <!-- Most tests end too soon to repay the optimising JIT. One that needs it starts its own JVM. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <skipped.tag>exhaustive</skipped.tag>
    <!-- An add-on is published with its dependencies. -->
    <published.dependencies>flatten</published.dependencies>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-processor</artifactId>
        <version>${project.version}</version>
        <scope>provided</scope>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.colonnade</groupId>
        <artifactId>colonnade-spatial</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-nop</artifactId>
        <version>2.0.19</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${maven.multiModuleProjectDirectory}</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <!-- No processor claims JUnit's or JSpecify's annotations, which "processing" reports. -->
              <arg>-Xlint:all,-processing</arg>
              <arg>-Werror</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <excludedGroups>${skipped.tag}</excludedGroups>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <!-- Publishes a pom without a parent. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>flatten-maven-plugin</artifactId>
          <version>1.8.0</version>
          <executions>
            <execution>
              <!-- No earlier: until it is shaded, the processor does depend on JavaPoet. -->
              <phase>package</phase>
              <goals>
                <goal>flatten</goal>
              </goals>
              <configuration>
                <flattenMode>ossrh</flattenMode>
                <outputDirectory>${project.build.directory}</outputDirectory>
                <pomElements>
                  <dependencies>${published.dependencies}</dependencies>
                  <profiles>remove</profiles>
                </pomElements>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Naming any other profile turns this one off, so the demo builds only what it needs. -->
    <profile>
      <id>all</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <!-- The longest to build, so it starts first. -->
        <module>tests</module>
        <module>addons/json</module>
        <module>addons/inspector</module>
        <module>examples/headless</module>
        <module>examples/bullet-hell</module>
        <module>examples/inspect</module>
        <module>examples/predators</module>
      </modules>
    </profile>

    <!-- Adds the few tests that are too slow for every build. -->
    <profile>
      <id>exhaustive</id>
      <properties>
        <skipped.tag>nothing</skipped.tag>
      </properties>
    </profile>

    <!-- Apart from the rest, because it needs the peers and a Kotlin compiler. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>addons/json</module>
        <module>addons/inspector</module>
        <module>examples/headless</module>
        <module>benchmarks</module>
      </modules>
    </profile>

    <!-- Installs the five artifacts that users depend on. -->
    <profile>
      <id>install</id>
      <modules>
        <module>addons/json</module>
        <module>addons/inspector</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>install</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>demo</id>
      <modules>
        <module>examples/headless</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>game</id>
      <modules>
        <module>addons/json</module>
        <module>addons/inspector</module>
        <module>examples/bullet-hell</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>inspect</id>
      <modules>
        <module>addons/json</module>
        <module>addons/inspector</module>
        <module>examples/inspect</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>sweep</id>
      <modules>
        <module>examples/predators</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- Apart from the rest, because Spark is a large download. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>examples/predators</module>
        <module>examples/predators-spark</module>
      </modules>
    </profile>

    <!-- Builds projects outside this one against the installed jars; see .ci/tools. -->
    <profile>
      <id>consumers</id>
      <modules>
        <module>tests/consumers</module>
      </modules>
    </profile>

    <!-- Builds the five artifacts with their source and Javadoc jars. -->
    <profile>
      <id>release</id>
      <modules>
        <module>addons/json</module>
        <module>addons/inspector</module>
      </modules>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <excludePackageNames>*.internal,*.internal.*,dev.colonnade.processor.*</excludePackageNames>
              <doclint>all</doclint>
              <failOnWarnings>true</failOnWarnings>
              <quiet>true</quiet>
              <bottom>Copyright The Colonnade authors. Licensed under Apache-2.0.</bottom>
              <locale>en</locale>
              <notimestamp>true</notimestamp>
              <detectOfflineLinks>false</detectOfflineLinks>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The formatter and Error Prone on all code, and NullAway on all but tests. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.2</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.colonnade</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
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
