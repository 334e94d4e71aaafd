<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.colonnade</groupId>
    <artifactId>colonnade-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>colonnade-examples-bullet-hell</artifactId>
  <name>Colonnade bullet-hell example</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <gdx.version>1.13.1</gdx.version>
    <game.jvmArgs></game.jvmArgs>
    <inspect>false</inspect>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-spatial</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-json</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-inspector</artifactId>
    </dependency>
    <!-- Orders the reactor; the compiler takes the processor from the path below. -->
    <dependency>
      <groupId>dev.colonnade</groupId>
      <artifactId>colonnade-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>${gdx.version}</version>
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
    </plugins>
  </build>

  <profiles>
    <!-- Starts the game. -->
    <profile>
      <id>game</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>${game.jvmArgs} -Dinspect=${inspect} -classpath %classpath dev.colonnade.bullethell.BulletHell</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- macOS lets only a process's first thread open a window. -->
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <game.jvmArgs>-XstartOnFirstThread</game.jvmArgs>
      </properties>
    </profile>
  </profiles>
</project>
