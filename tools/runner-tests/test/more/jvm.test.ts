// Maven and Gradle get JUnit and their plugins from Debian's packages, so they need no registry.
import { it } from "vitest";
import { checkCommands, type TestFile } from "../../src/check-commands.js";

const javaTest =
  (name: string, call = "1"): TestFile =>
  (passes, message) =>
    `package shop;\npublic class ${name} {\n  @org.junit.Test public void adds() {\n` +
    `    org.junit.Assert.assertTrue("failed:" + "${message}", ${call} == 1 && ${passes});\n  }\n}\n`;

const NAME = "<groupId>shop</groupId><artifactId>top</artifactId><version>1</version>";
const plugin = (name: string, version: string): string =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const dependency = (group: string, name: string, version: string): string =>
  `<dependencies><dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency></dependencies>`;
const pom = (body: string): string => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`;
const member = (name: string, up: string, rest = ""): string =>
  pom(`<parent>${NAME}<relativePath>${up}</relativePath></parent><artifactId>${name}</artifactId>${rest}`);

it("Maven with a module that needs another", () => {
  checkCommands({
    files: {
      ".mvn/maven.config": "--offline --batch-mode -Dmaven.repo.local=/usr/share/maven-repo\n",
      "pom.xml": pom(`${NAME}<packaging>pom</packaging><modules><module>tax</module><module>apps/api</module></modules>
<properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
${dependency("junit", "junit", "4.x")}
<build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build>`),
      "tax/pom.xml": member("tax", ".."),
      "tax/src/main/java/shop/Tax.java": "package shop;\npublic class Tax { public static int rate() { return 1; } }\n",
      "apps/api/pom.xml": member("api", "../..", dependency("shop", "tax", "1")),
    },
    tests: { "apps/api/src/test/java/shop/CartTest.java": javaTest("CartTest", "Tax.rate()") },
  });
});

const BUILD = `plugins { id 'java' }
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
sourceSets { integrationTest { compileClasspath += configurations.testCompileClasspath; runtimeClasspath += compileClasspath } }
tasks.register('integrationTest', Test) {
  testClassesDirs = sourceSets.integrationTest.output.classesDirs
  classpath = sourceSets.integrationTest.runtimeClasspath
}
tasks.withType(Test).configureEach { testLogging.exceptionFormat = 'full' }
`;
const GRADLE = { "gradle.properties": "org.gradle.daemon=false\n", "modules/core/build.gradle": BUILD };

it("Gradle with a moved project and a source set of its own", () => {
  checkCommands({
    files: { ...GRADLE, "settings.gradle": "include 'core'\nproject(':core').projectDir = file('modules/core')\n" },
    tests: {
      "modules/core/src/test/java/shop/CartTest.java": javaTest("CartTest"),
      "modules/core/src/integrationTest/java/shop/StoreTest.java": javaTest("StoreTest"),
    },
  });
});

it("Gradle with settings that work out their projects", () => {
  checkCommands({
    files: {
      ...GRADLE,
      "settings.gradle":
        'file("modules").eachDir { include "shop-$it.name"; project(":shop-$it.name").projectDir = it }\n',
    },
    tests: { "modules/core/src/test/java/shop/CartTest.java": javaTest("CartTest") },
  });
});
