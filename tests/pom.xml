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

  <artifactId>colonnade-tests</artifactId>
  <name>Colonnade tests</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- A small heap would shrink at each System.gc(), and be collected again and again as it regrew. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms1g -Xmx1536m</argLine>
    <model.scale>0.2</model.scale>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-runtime</artifactId>
    </dependency>
    <!-- Orders the reactor; the compiler takes the processor from the path below. -->
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
      <version>0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit logs through SLF4J, which warns if it has no provider. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.colonnade</groupId>
              <artifactId>colonnade-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <excludedGroups>soak,fuzz,${skipped.tag}</excludedGroups>
          <systemPropertyVariables>
            <model.scale>${model.scale}</model.scale>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs all of the model's scripts, and lets the runtime meet the optimising JIT. -->
    <profile>
      <id>exhaustive</id>
      <properties>
        <model.scale>1</model.scale>
        <argLine>-XX:+UseSerialGC -Xms1g -Xmx1536m</argLine>
      </properties>
    </profile>

    <!-- mvn -Pall,soak -pl tests -am verify: a small and a large world beside the model, in a fixed heap. -->
    <profile>
      <id>soak</id>
      <properties>
        <model.scale>1</model.scale>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <groups>soak</groups>
              <excludedGroups combine.self="override"/>
              <argLine>-Xms96m -Xmx96m -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0 -XX:SoftRefLRUPolicyMSPerMB=0</argLine>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds FuzzedSavesTest, since Jazzer's native code does not run on every system. -->
    <profile>
      <id>fuzz</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <excludedGroups>soak,${skipped.tag}</excludedGroups>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pall,mutation -pl tests -am verify: writes tests/target/pit-reports. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>${mutation.classes}</targetClasses>
              <targetTests>${mutation.tests}</targetTests>
              <!-- Every surviving mutant runs all the tests that reach it, so the slow ones stay out,
                and so do those in a JVM of their own, which no mutant reaches. -->
              <excludedTestClasses>
                <class>*.architecture.*</class>
                <class>*.manual.pages.*</class>
                <class>*.random.*</class>
                <class>*.AskingBetweenChangesTest</class>
                <class>*.CompiledTickTest</class>
                <class>*.DamagedSavesTest</class>
                <class>*.DeterminismTest</class>
                <class>*.FuzzedSavesTest</class>
                <class>*.HierarchyTest</class>
                <class>*.IndexMemoryTest</class>
                <class>*.ManyTypesTest</class>
                <class>*.MassChangesTest</class>
                <class>*.MutatedSavesTest</class>
                <class>*.OversizedRequestsTest</class>
                <class>*.PosixFilesTest</class>
                <class>*.RoundTripTest</class>
                <class>*.SaveFuzzer</class>
              </excludedTestClasses>
              <timeoutConstant>2000</timeoutConstant>
              <excludedGroups>soak,fuzz</excludedGroups>
              <outputFormats>HTML,CSV</outputFormats>
              <threads>2</threads>
              <jvmArgs>
                <!-- A killed mutant needs no smaller script. -->
                <arg>-Djqwik.shrinking.default=OFF</arg>
                <arg>-Dmodel.scale=0.15</arg>
                <arg>-Xmx512m</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
      <properties>
        <!-- PIT would add these options to its own, which ask for a smaller heap. -->
        <argLine>-XX:+UseSerialGC</argLine>
        <mutation.classes>dev.colonnade.internal.storage.*,dev.colonnade.internal.command.*,dev.colonnade.internal.change.*</mutation.classes>
        <mutation.tests>dev.colonnade.tests.*</mutation.tests>
      </properties>
    </profile>
  </profiles>
</project>
