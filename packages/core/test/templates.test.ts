import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo } from "@project-map/test-support";
import { expect, test } from "vitest";
import { context, impact } from "../src/index.js";

const view = (name: string, template = "shop/cart.html"): string =>
  `def ${name}(request):\n    return render(request, "${template}")\n`;

/** For each function, the templates that `context` leads to, and those whose `impact` lists its file. */
async function tie(files: Record<string, string>, functions: Record<string, string>, templates: string[]) {
  const cwd = makeRepo({ ...files, ...Object.fromEntries(templates.map((path) => [path, "<p>Hello</p>\n"])) });
  const affected = new Map<string, string[]>();
  for (const path of templates) {
    affected.set(
      path,
      (await impact({ cwd, files: [path] })).affected.map((file) => file.path),
    );
  }
  const ties: Record<string, string[]> = {};
  for (const [request, file] of Object.entries(functions)) {
    const { related = [], files: shown } = await context({ cwd, source: true, request });
    // A template whose source is shown is not listed as a related place too.
    const reached = [
      ...related.filter(({ relation }) => relation === "template"),
      ...shown.filter(({ excerpts }) => excerpts?.length),
    ];
    ties[request] = templates.filter((path) => reached.some((place) => place.path === path));
    expect(templates.filter((path) => affected.get(path)?.includes(file))).toEqual(ties[request]);
  }
  return ties;
}

test("of three templates with one name, context and impact choose the same", async () => {
  const templates = ["eu/templates/shop/cart.html", "templates/shop/cart.html", "us/templates/shop/cart.html"];
  const files = {
    "eu/views.py": view("euro_cart"),
    "us/web/views.py": view("dollar_cart"),
    "asia/views.py": view("yen_cart"),
  };
  const functions = { euro_cart: "eu/views.py", dollar_cart: "us/web/views.py", yen_cart: "asia/views.py" };
  expect(await tie(files, functions, templates)).toEqual({
    euro_cart: ["eu/templates/shop/cart.html"],
    dollar_cart: ["us/templates/shop/cart.html"],
    yen_cart: ["templates/shop/cart.html"],
  });
});

test("where none of them is nearer, both give all three", async () => {
  const templates = ["themes/a/shop/cart.html", "themes/b/shop/cart.html", "themes/c/shop/cart.html"];
  const ties = await tie({ "app/views.py": view("show_cart") }, { show_cart: "app/views.py" }, templates);
  expect(ties).toEqual({ show_cart: templates });
});

test("both follow a name without an extension, an action and a component", async () => {
  const files = {
    "api/users.js": 'export function listUsers(req, res) {\n  res.render("users/list");\n}\n',
    "site/app/Books.php": "<?php\nfunction editBook() {\n  return view('books.edit');\n}\n",
    "app/controllers/admin/bills_controller.rb": "class Admin::BillsController\n  def overdue_list\n  end\nend\n",
    "Web/Controllers/HelpDeskController.cs":
      "public class HelpDeskController {\n  public object OpenTickets() => View();\n}\n",
    "ui/cart.component.ts": "export class CartComponent {\n  emptyCart() {}\n}\n",
  };
  const functions = Object.fromEntries(
    ["listUsers", "editBook", "overdue_list", "OpenTickets", "emptyCart"].map((name, at) => [
      name,
      Object.keys(files)[at] as string,
    ]),
  );
  const templates = [
    "api/views/users/list.ejs",
    "site/resources/views/books/edit.blade.php",
    "app/views/admin/bills/overdue_list.html.erb",
    "Web/Views/HelpDesk/OpenTickets.cshtml",
    "ui/cart.component.html",
  ];
  const ties = await tie(files, functions, [...templates, "app/views/bills/overdue_list.html.erb"]);
  expect(Object.values(ties)).toEqual(templates.map((path) => [path]));
});

test("a deleted template affects the code and the templates that still name it", async () => {
  const cwd = makeRepo({
    "shop/views.py": view("show_cart"),
    "shop/templates/shop/cart.html": "<p></p>\n",
    "shop/templates/shop/page.html": '{% include "shop/cart.html" %}\n',
    "shop/notes.py": '# was "shop/cart.html"\n',
    "old/views.py": view("old_cart"),
    "old/templates/shop/cart.html": "<p></p>\n",
  });
  rmSync(join(cwd, "shop/templates/shop/cart.html"));
  const { affected } = await impact({ cwd });
  expect(affected.map(({ path }) => path).sort()).toEqual(["shop/templates/shop/page.html", "shop/views.py"]);
});
