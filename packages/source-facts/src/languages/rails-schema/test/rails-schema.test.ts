import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("reads the tables, though a program wrote the file", async () => {
  const text = `
# This file is auto-generated from the current state of the database.

ActiveRecord::Schema[7.2].define(version: 2024_01_01) do
  create_enum "size", ["small"]

  create_table "carts", force: :cascade do |t|
    t.string "name", default: "x"
    t.index ["name"], name: "by_name"
  end

  create_table "items" do |t|
  end
end`;
  expect(await outline("db/schema.rb", text)).toMatchInlineSnapshot(`
    "doc: "The database's tables, generated from the migrations"
    claimed: true
    4 +type size | enum size
    6-9 +class carts | table carts(name)
    11-12 +class items | table items"
  `);
});

test("leaves any other schema.rb to Ruby", async () => {
  const text = "class Schema\nend";
  expect(await outline("lib/schema.rb", text)).toMatchInlineSnapshot(`
    "provides ruby:schema
    provides constant:Schema
    provides constant:*Schema
    1-2 +class Schema | class Schema"
  `);
});
