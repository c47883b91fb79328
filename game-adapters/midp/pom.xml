<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.flowband</groupId>
    <artifactId>flowband-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>flowband-midp</artifactId>
  <name>Flowband MIDP adapter</name>
  <description>Flowband for CLDC 1.0 and MIDP 1.0 phones.</description>

  <!--
    The phone's classes come from flowband-midp-build, in target/phone. javac compiles the same sources for Error Prone
    and the unit tests, less the checks that ask for what Java 1.3 lacks, such as annotations and generics.
  -->
  <properties>
    <errorprone.flags>-Xep:MissingOverride:OFF -Xep:JdkObsolete:OFF</errorprone.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.flowband</groupId>
      <artifactId>flowband-emulator</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.flowband</groupId>
      <artifactId>flowband-midp-build</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <classpathScope>test</classpathScope>
              <mainClass>dev.flowband.midp.build.BuildLibrary</mainClass>
              <arguments>
                <argument>${project.basedir}</argument>
                <argument>flowband-midp.jar</argument>
                <!-- The rest are folded into the first, to keep the jar under 12 KB. -->
                <argument>dev/flowband/midp/Courier</argument>
                <argument>dev/flowband/midp/Memory</argument>
                <argument>dev/flowband/midp/Spool</argument>
                <argument>dev/flowband/midp/Http</argument>
                <argument>dev/flowband/midp/Wire</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.directory}/phone/classes</classesDirectory>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:cast,fallthrough,-unchecked</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${errorprone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
