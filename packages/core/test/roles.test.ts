import { readText, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { patch } from "../src/index.js";
import { expectFresh, makeMapped } from "./support/fresh.js";

const roleIn = (cwd, dir) => /## role\n(.*)/.exec(readText(cwd, `${dir}/.pi-map.md`))[1];
const each = (names, make) => Object.fromEntries(names.map(make));
const THINGS = ["Cart", "Order", "Parcel"];

const php = (uses, body) => `<?php\nnamespace App;\n${uses.map((name) => `use ${name};\n`).join("")}${body}\n`;
const java = (imports, body) => `package shop;\n${imports.map((name) => `import ${name};\n`).join("")}${body}\n`;

describe("a role that frameworks and declarations prove", () => {
  /** A directory's role, and the name and text of each of its three files. */
  const CASES = [
    [
      "Doctrine entities",
      (n) => [`${n}.php`, php(["Doctrine\\ORM\\Mapping as ORM"], `#[ORM\\Entity(table: "a")]\nclass ${n} {}`)],
    ],
    [
      "Symfony form types",
      (n) => [
        `${n}Type.php`,
        php(["Symfony\\Component\\Form\\AbstractType"], `class ${n}Type extends AbstractType {}`),
      ],
    ],
    [
      "Eloquent models",
      (n) => [`${n}.php`, php(["Illuminate\\Database\\Eloquent\\Model"], `class ${n} extends Model {}`)],
    ],
    ["Blade templates", (n) => [`${n}.blade.php`, "<p>{{ $name }}</p>\n"]],
    [
      "Pinia stores",
      (n) => [`${n}.ts`, `import { defineStore } from "pinia";\nexport const use${n} = defineStore("a", {});\n`],
    ],
    ["Angular pipes", (n) => [`${n}.ts`, `import { Pipe } from "@angular/core";\n@Pipe({})\nexport class ${n} {}\n`]],
    ["Zod schemas", (n) => [`${n}.ts`, `import { z } from "zod";\nexport const ${n} = z.object({}).strict();\n`]],
    [
      "React hooks",
      (n) => [`use${n}.ts`, `import { useRef } from "react";\nexport function use${n}() { return useRef(); }\n`],
    ],
    ["JSX components", (n) => [`${n}.tsx`, `export function ${n}() { return <p />; }\n`]],
    ["Vue components", (n) => [`${n}.vue`, "<template><p /></template>\n"]],
    ["TypeScript types and enums", (n) => [`${n}.ts`, `export interface ${n} { id: number }\n`]],
    ["JPA entities", (n) => [`${n}.java`, java(["jakarta.persistence.*"], `@Entity\npublic class ${n} {}`)]],
    [
      "Android fragments",
      (n) => [`${n}.java`, java(["android.os.Bundle"], `public class ${n} extends BaseFragment {}`)],
    ],
    ["Spring services", (n) => [`${n}.kt`, `import org.springframework.stereotype.Service\n\n@Service\nclass ${n}\n`]],
    ["Kotlin data classes", (n) => [`${n}.kt`, `data class ${n}(val id: Int)\n`]],
    [
      "C# extension methods",
      (n) => [`${n}s.cs`, `public static class ${n}s { public static int Id(this string a) => 1; }\n`],
    ],
    ["C# types without methods", (n) => [`${n}.cs`, `public class ${n} { public int Id { get; set; } }\n`]],
    [
      "Celery tasks",
      (n) => [`${n}_jobs.py`, "from celery import shared_task\n\n@shared_task(bind=True)\ndef run(self): ...\n"],
    ],
    ["Active Record models", (n) => [`${n}.rb`, `class ${n} < ApplicationRecord\nend\n`]],
    [
      "Cobra commands",
      (n) => [
        `${n}.go`,
        `package a\n\nimport "github.com/spf13/cobra"\n\nfunc New${n}() *cobra.Command { return nil }\n`,
      ],
    ],
    [
      "Flutter widgets",
      (n) => [`${n}.dart`, `import 'package:flutter/material.dart';\nclass ${n} extends StatelessWidget {}\n`],
    ],
    ["SwiftUI views", (n) => [`${n}.swift`, `import SwiftUI\nstruct ${n}: View {}\n`]],
    [
      "Implementations of Exporter",
      (n) => [`${n}.java`, java([], `public class ${n} implements Exporter, Serializable {}`)],
    ],
    ["Subclasses of Transport", (n) => [`${n}_out.py`, `class ${n}(Transport): ...\n`]],
    ["Classes that mix in Trackable", (n) => [`${n}.rb`, `class ${n}\n  include Trackable\nend\n`]],
    [
      "Go code that uses database/sql",
      (n) => [`${n}.go`, `package a\n\nimport "database/sql"\n\nfunc Find${n}(db *sql.DB) {}\n`],
    ],
  ];

  it("says what most of a directory's files are, in each language", async () => {
    const files = CASES.flatMap(([, make], at) => THINGS.map(make).map(([name, text]) => [`src/d${at}/${name}`, text]));
    const cwd = await makeMapped(Object.fromEntries(files));
    expect(CASES.map((_, at) => roleIn(cwd, `src/d${at}`))).toEqual(CASES.map(([role]) => `${role}.`));
  });

  it("takes no name for a framework's unless the file imports that framework", async () => {
    const cwd = await makeMapped({
      ...each(THINGS, (n) => [`src/a/${n}.ts`, `import { Pipe } from "../pipe";\n@Pipe({})\nexport class ${n} {}\n`]),
      ...each(THINGS, (n) => [`src/b/${n}.java`, java([], `public class ${n} extends TextFragment {}`)]),
    });
    expect(roleIn(cwd, "src/a")).toBe("Source: Cart.ts, Order.ts, Parcel.ts.");
    expect(roleIn(cwd, "src/b")).toBe("Subclasses of TextFragment.");
  });

  it("is not led astray by a base's name, its arguments, or a framework that is only mentioned", async () => {
    const cwd = await makeMapped({
      "shop/models.py":
        "from django.conf import settings\nfrom pydantic import BaseModel\n\nclass Cart(BaseModel): ...\n",
      ...each(THINGS, (n) => [
        `cards/${n}.java`,
        java(["android.util.Log"], `public class ${n} extends CardHolder implements On${n}<CardHolder> {}`),
      ]),
      "tray/Menu.kt": "import androidx.compose.ui.Modifier\n\nfun show() {}\n",
      "lib/build.gradle": '// No spring-boot here.\nplugins.withId("com.android.application") {}\n',
      "lib/Money.java": java([], "public class Money {}"),
      "kit/package.json": JSON.stringify({
        name: "kit",
        private: true,
        main: "a.js",
        peerDependencies: { next: "*" },
        devDependencies: { next: "*" },
      }),
      "kit/a.js": "export function add() {}\n",
    });
    expect(["shop", "cards", "tray", "lib", "kit"].map((dir) => roleIn(cwd, dir))).toEqual([
      "Pydantic model.",
      "Subclasses of CardHolder.",
      "Kotlin code that uses Compose.",
      "Java module.",
      "JavaScript package.",
    ]);
  });

  it("holds for most of the directory, says so where it is not nearly all, or is not given", async () => {
    const component = (dir) => (n) => [`${dir}/${n}.vue`, "<template><p /></template>\n"];
    const helper = (dir) => (n) => [`${dir}/${n.toLowerCase()}-math.ts`, `export function add${n}() {}\n`];
    const cwd = await makeMapped({
      ...each(THINGS, component("src/most")),
      ...each(["Cart", "Order"], helper("src/most")),
      ...each(THINGS, component("src/half")),
      ...each(THINGS, helper("src/half")),
      ...each(["Cart"], component("src/one")),
    });
    expect(roleIn(cwd, "src/most")).toBe("Mostly Vue components.");
    expect(roleIn(cwd, "src/half")).toMatch(/^Source: /);
    expect(roleIn(cwd, "src/one")).toBe("Vue component.");
  });

  it("does not take a helper beside a file's own class for what the file is", async () => {
    const text = (n) => `from django import forms\n\nclass ${n}: ...\n\nclass Filter(forms.Form): ...\n`;
    const cwd = await makeMapped(each(THINGS, (n) => [`shop/${n.toLowerCase()}.py`, text(n)]));
    expect(roleIn(cwd, "shop")).toBe("Python code that uses Django.");
  });

  it("follows a base type that is declared in the same directory", async () => {
    const cwd = await makeMapped({
      "app/models/issue.rb": "class Issue < ApplicationRecord\nend\n",
      ...each(THINGS, (n) => [`app/models/${n.toLowerCase()}_issue.rb`, `class ${n}Issue < Issue\nend\n`]),
    });
    expect(roleIn(cwd, "app/models")).toBe("Active Record models.");
  });

  it("gives a component that imports nothing to the one framework that those around it import", async () => {
    const cwd = await makeMapped({
      ...each(THINGS, (n) => [`ui/${n}.tsx`, `export function ${n}() { return <p />; }\n`]),
      "ui/Menu.tsx": 'import { useId } from "react";\nexport function Menu() { return <p id={useId()} />; }\n',
    });
    expect(roleIn(cwd, "ui")).toBe("React components.");
  });

  it("lists what a Django app has, with the prefix of its routes", async () => {
    const cwd = await makeMapped({
      "manage.py": "from django.core.management import execute_from_command_line\n",
      "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
      "shop/urls.py":
        'from django.urls import include, path\n\nurlpatterns = [path("api/mail/", include("mail.urls"))]\n',
      "mail/urls.py":
        'from django.urls import path\nfrom . import views\n\nurlpatterns = [path("send", views.send), path("<int:id>", views.show)]\n',
      "mail/views.py": "from django.http import Http404\n\ndef send(request): ...\n\ndef show(request, id): ...\n",
      "mail/models.py": "from django.db import models\n\nclass Account(models.Model): ...\n",
      "mail/tasks.py": "from celery import shared_task\n\n@shared_task\ndef fetch(): ...\n",
    });
    expect(roleIn(cwd, "mail")).toBe("Django app: models, views, Celery tasks, routes under /api/mail.");
  });

  it("knows a Rails application by the class at which it starts, and code that a program mostly wrote", async () => {
    const cwd = await makeMapped({
      "README.md": "# Shop\n\nSELLING THIS APP IS NOT ALLOWED.\n",
      Gemfile: 'gem "rails"\n',
      "config/application.rb": "module Shop\n  class Application < Rails::Application\n  end\nend\n",
      "app/models/cart.rb": "class Cart < ApplicationRecord\nend\n",
      "sdk/README.md": "To add a client, please refer to the wiki.\n",
      "sdk/client.rb": "class Client < ApplicationRecord\nend\n",
      ...each(THINGS, (n) => [`sdk/api/${n}.rb`, `# Code generated by protoc. DO NOT EDIT.\nclass ${n}\nend\n`]),
    });
    expect([roleIn(cwd, "."), roleIn(cwd, "sdk")]).toEqual(["Rails application in Ruby.", "Mostly generated code."]);
  });

  it("is not the comment of one class among many, a rule for contributors, or a list with tests in it", async () => {
    const panels = ["Cable", "Site", "Rack", "Device", "Power"].map(
      (n) => `class ${n}Panel:\n    """Shows one ${n} with its state."""\n`,
    );
    const cwd = await makeMapped({
      "ui/panels.py": panels.join("\n"),
      "agents/README.md": "A new agent must comply with these rules:\n",
      ...each(["a", "b"], (n) => [`agents/${n}.go`, `package agents\n\nfunc Run${n}() {}\n`]),
      "agents/a_test.go": "package agents\n",
    });
    expect([roleIn(cwd, "ui"), roleIn(cwd, "agents")]).toEqual([
      "Source: panels.py.",
      "Source: README.md, a.go, b.go.",
    ]);
  });

  it("comes after what people wrote", async () => {
    const cwd = await makeMapped({
      "ui/README.md": "The checkout's screens, one for each step.\n",
      ...each(THINGS, (n) => [`ui/${n}.vue`, "<template><p /></template>\n"]),
    });
    expect(roleIn(cwd, "ui")).toBe("The checkout's screens, one for each step.");
  });
});

describe("the product's slogan", () => {
  const SLOGAN = "A self-hosted parcel tracker for small shops";
  const files = {
    "README.md": `# Parcelbox\n\n${SLOGAN}.\n`,
    "docs/index.md": "# Welcome\n\nParcelbox is an open tool that follows deliveries.\n",
    "web/package.json": JSON.stringify({ name: "web", private: true, description: `The ${SLOGAN.slice(2)}` }),
    "web/src/main.ts":
      'import { createApp } from "vue";\nimport App from "./App.vue";\ncreateApp(App).mount("#app");\n',
    "web/src/App.vue": "<template><p /></template>\n",
    "labels/package.json": JSON.stringify({ name: "labels", description: "Prints the labels of a parcel" }),
    "labels/index.js": "export function print() {}\n",
  };

  it("is the role of the root, and of nothing below it", async () => {
    const cwd = await makeMapped(files);
    expect([".", "docs", "web", "labels"].map((dir) => roleIn(cwd, dir))).toEqual([
      `${SLOGAN}.`,
      "Documentation: index.md.",
      "Vue application in TypeScript.",
      "Prints the labels of a parcel.",
    ]);
  });

  it("is told anew below the root when a patch names only the root's README", async () => {
    const cwd = await makeMapped(files);
    writeFiles(cwd, { "README.md": "# Depot\n\nEverything that the warehouse team runs.\n" });
    await patch({ cwd, files: ["README.md"] });
    expect(roleIn(cwd, "web")).toBe("The self-hosted parcel tracker for small shops.");
    await expectFresh(cwd);
  });
});
