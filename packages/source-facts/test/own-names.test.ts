import { expect, test } from "vitest";
import { resolveAll } from "./samples.js";

async function targetsOf(path: string, text: string, others: Record<string, string> = {}): Promise<string[]> {
  return Object.values(await resolveAll(path, { [path]: text, ...others }));
}

const java = (own: string, ...imports: string[]) =>
  targetsOf("A.java", `package ${own};\n${imports.map((name) => `import ${name};\n`).join("")}class A {}\n`);

test("a JVM library is named as its imports start", async () => {
  const imports = [
    "org.springframework.web.Get",
    "org.apache.commons.io.Files",
    "tools.jackson.core.Json",
    "lombok.Data",
  ];
  expect(await java("org.acme.shop", ...imports)).toEqual([
    "package org.springframework",
    "package org.apache.commons",
    "package tools.jackson",
    "package lombok",
  ]);
});

test("a JVM package that the build generates is no library", async () => {
  expect(await java("org.acme.shop.dao", "org.acme.shop.jooq.Tables", "jooq.generated.Keys")).toEqual(["", ""]);
  expect(await java("shop.dao", "shop.proto.Order")).toEqual([""]);
});

test("a project of a large publisher still uses that publisher's other libraries", async () => {
  expect(await java("org.springframework.samples.pets", "org.springframework.web.Get")).toEqual([
    "package org.springframework",
  ]);
  expect(await java("com.google.gson", "com.google.common.base.Strings")).toEqual(["package com.google.common"]);
});

test("one patched class does not make a library the project's own", async () => {
  const patch = { "Patch.java": "package org.jsoup.parser;\nclass Patch {}\n" };
  expect(await targetsOf("A.java", "package shop;\nimport org.jsoup.Jsoup;\nclass A {}\n", patch)).toEqual([
    "package org.jsoup",
  ]);
});

test("generated code is no library in C#, PHP, Python and TypeScript", async () => {
  const cart = { "Cart.cs": "namespace Acme.Shop.Carts;\nclass Cart {}\n" };
  expect(await targetsOf("Program.cs", "using Acme.Shop.Protos;\nusing Serilog;\n", cart)).toEqual([
    "",
    "package Serilog",
  ]);
  const php = "<?php\nnamespace App\\Dao;\nuse App\\Generated\\Tables;\nuse Carbon\\Carbon;\nclass A {}\n";
  expect(await targetsOf("A.php", php)).toEqual(["", "package Carbon"]);
  const python = "from shop.built import tables\nimport order_pb2\nimport httpx\n";
  expect(await targetsOf("shop/dao/a.py", python)).toEqual(["", "", "package httpx"]);
  const tsconfig = { "tsconfig.json": '{"compilerOptions":{"paths":{"@api/*":["./gen/*"],"*":["./types/*"]}}}' };
  expect(await targetsOf("a.ts", 'import "@api/client";\nimport "zod";\n', tsconfig)).toEqual(["", "package zod"]);
});
