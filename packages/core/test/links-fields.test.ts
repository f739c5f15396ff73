import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo } from "@project-map/test-support";
import { expect, it } from "vitest";
import { reportContext } from "../src/host.js";
import { context, impact } from "../src/index.js";
import { lines, linksIn, linksOf, printRefs } from "./support/links.js";

const SHOP = {
  "go.mod": "module shop\n",
  "models/parcel.go": lines(
    "package models",
    "type Parcel struct {",
    '\tTrackingURL string `json:"tracking_url"`',
    '\tName string `json:"name"`',
    "}",
  ),
  "models/letter.go": lines("package models", "type Letter struct {", "\tTrackingURL string", "\tName string", "}"),
  "handlers/show.go": lines(
    "package handlers",
    'import "shop/models"',
    "func show(p models.Parcel) string { return p.TrackingURL }",
  ),
  "migrations/001_start.sql": lines(
    "CREATE TABLE parcels (",
    "  tracking_url TEXT,",
    "  name TEXT",
    ");",
    "",
    "",
    "",
    "CREATE TABLE users (",
    "  name TEXT",
    ");",
  ),
  "frontend/src/types.ts": lines(
    "export interface IParcel {",
    "  trackingUrl: string;",
    "  name: string;",
    "}",
    "export interface User {",
    "  name: string;",
    "}",
  ),
  "frontend/src/ParcelForm.vue": lines(
    "<template>",
    '  <input v-model="form.trackingUrl" />',
    '  <input v-model="form.name" />',
    "</template>",
  ),
  "frontend/src/Login.vue": lines("<template>", '  <input v-model="form.name" />', "</template>"),
  "frontend/src/locales/en.json": '{ "tracking-url": "Tracking" }',
  "frontend/src/locales/de.json": '{ "tracking-url": "Verfolgen" }',
};

it("lists a field by layer, and marks what no type ties to it", async () => {
  expect(await printRefs(SHOP, "Parcel.TrackingURL")).toBe(
    [
      "Parcel.TrackingURL: 1 definition, 1 use in 1 file, 5 by name alone.",
      "models/parcel.go:3 Parcel.TrackingURL: string",
      "",
      "Field Parcel.TrackingURL: 7 lines in 7 files (? is a guess).",
      "Model:",
      "models/parcel.go",
      ' 3 in Parcel: TrackingURL string `json:"tracking_url"`',
      "Migrations:",
      "migrations/001_start.sql",
      " 2? in parcels: tracking_url TEXT,",
      "API and serializers:",
      "handlers/show.go",
      " 3: func show(p models.Parcel) string { return p.TrackingURL }",
      "Client:",
      "frontend/src/types.ts",
      " 2? in IParcel: trackingUrl: string;",
      "Forms and views:",
      "frontend/src/ParcelForm.vue",
      ' 2?: <input v-model="form.trackingUrl" />',
      "Translations:",
      "frontend/src/locales/en.json",
      ' 1?: { "tracking-url": "Tracking" }',
      "The same name on other types:",
      "models/letter.go: 3?",
    ].join("\n"),
  );
});

it("follows a common name only where the type is spoken of", async () => {
  expect(await linksOf(SHOP, "Parcel.Name")).toEqual({
    "field Parcel.Name": [
      "model models/parcel.go:4",
      "migration migrations/001_start.sql:3?",
      "client frontend/src/types.ts:3?",
      "view frontend/src/ParcelForm.vue:3?",
    ],
  });
});

it.each([
  ["a.go", 'package a\ntype Parcel struct {\n\tLink string `json:"tracking_url,omitempty"`\n}\n', "Link"],
  ["a.rs", 'pub struct Parcel {\n    #[serde(rename = "trackingUrl")]\n    pub link: String,\n}\n', "link"],
  ["Parcel.java", 'class Parcel {\n  @JsonProperty("tracking_url")\n  private String link;\n}\n', "link"],
  ["Parcel.kt", 'class Parcel(\n  @SerialName("tracking_url")\n  val link: String,\n)\n', "link"],
  [
    "Parcel.cs",
    'public class Parcel {\n  [JsonPropertyName("tracking_url")]\n  public string Link { get; set; }\n}\n',
    "Link",
  ],
  ["a.py", 'class Parcel(Model):\n    size = 1\n    link = CharField(db_column="tracking_url")\n', "link"],
  ["Parcel.php", "<?php class Parcel {\n  #[ORM\\Column(name: 'tracking_url')]\n  private string $link;\n}\n", "link"],
])("follows the name that %s gives a field on the wire, in both directions", async (path, text, field) => {
  const cwd = makeRepo({
    [path]: text,
    "client/types.ts": lines("export interface ParcelDto {", "  tracking_url: string;", "}"),
  });
  expect(Object.values(await linksIn(cwd, `Parcel.${field}`)).flat()).toContain("client client/types.ts:2?");
  expect(Object.values(await linksIn(cwd, "ParcelDto.tracking_url")).flat()).toContain(`code ${path}:3?`);
});

it("follows a column that no code declares", async () => {
  const files = {
    "app/models/parcel.rb": lines(
      "class Parcel < ApplicationRecord",
      "  validates :tracking_url, presence: true",
      "end",
    ),
    "db/migrate/20240101000000_add_link.rb": lines(
      "class AddLink < Migration",
      "  def change",
      "    add_column :parcels, :tracking_url, :string",
      "  end",
      "end",
    ),
    "app/serializers/parcel_serializer.rb": lines("class ParcelSerializer", "  attributes :tracking_url", "end"),
    "app/views/parcels/_form.html.erb": lines("<%= form.text_field :tracking_url %>"),
  };
  expect(await linksOf(files, "Parcel.tracking_url")).toEqual({
    "field Parcel.tracking_url": [
      "model app/models/parcel.rb:2?",
      "migration db/migrate/20240101000000_add_link.rb:3?",
      "api app/serializers/parcel_serializer.rb:2?",
      "view app/views/parcels/_form.html.erb:1?",
    ],
  });
});

it("points to what has the type's other fields, as far as a search would have been longer", async () => {
  const files = {
    ...SHOP,
    "models/parcel.go": SHOP["models/parcel.go"].replace("\n}", "\n\tWeightGrams int\n\tSenderPhone string\n}"),
    "frontend/src/ParcelCard.vue": lines(
      "<template>",
      "  <b>{{ parcel.weightGrams }} {{ parcel.senderPhone }}</b>",
      "</template>",
    ),
  };
  const siblingsIn = async (own: Record<string, string>) =>
    Object.values(await linksOf(own, "Parcel.TrackingURL"))
      .flat()
      .filter((place) => place.startsWith("sibling"));
  expect(await siblingsIn(files)).toEqual(["sibling frontend/src/ParcelCard.vue:2?"]);
  expect(await siblingsIn({ ...files, "frontend/src/locales/de.json": "{}" })).toEqual([]);
});

it("follows accessors, the names on them, and the type's table", async () => {
  const files = {
    "Customer.java": lines(
      '@Table(name = "clients")',
      "class Customer {",
      "  private String nick;",
      '  @JsonProperty("handle")',
      "  String getNick() { return nick; }",
      "}",
    ),
    "Mail.java": lines("class Mail {", "  String to(Customer customer) { return customer.getNick(); }", "}"),
    "migrations/001.sql": lines("CREATE TABLE clients (nick TEXT);", "CREATE TABLE cats (nick TEXT);"),
    "client/customer.ts": lines("export const label = (row: any) => row.handle;"),
  };
  const places = Object.values(await linksOf(files, "Customer.nick")).flat();
  expect(places.filter((place) => !place.includes("Customer.java"))).toEqual([
    "migration migrations/001.sql:1?",
    "code Mail.java:2?",
    "client client/customer.ts:1?",
  ]);
});

it("knows a type whose name has an irregular plural", async () => {
  const files = {
    "Metadata.kt": lines("class Metadata(val links: String)"),
    "client/types.ts": lines("export interface MetadataDto {", "  links: string;", "}"),
  };
  expect(await linksOf(files, "Metadata.links")).toEqual({
    "field Metadata.links": ["model Metadata.kt:1", "client client/types.ts:2?"],
  });
});

it("lets an edit of a field affect its other layers, and not its migrations", async () => {
  const cwd = makeRepo(SHOP);
  writeFileSync(join(cwd, "models/parcel.go"), SHOP["models/parcel.go"].replace("tracking_url", "link"));
  const linked = (await impact({ cwd })).affected.filter(({ certain }) => !certain).map(({ path }) => path);
  expect(linked).toEqual(["frontend/src/ParcelForm.vue", "frontend/src/locales/en.json", "frontend/src/types.ts"]);
});

it("makes no link of a field that stays within its code", async () => {
  const files = { "a.ts": lines("export class Pool {", "  maxSize = 1;", "  grow() { return this.maxSize; }", "}") };
  expect(await linksOf(files, "Pool.maxSize")).toEqual({});
});

it("lists the other layers in context", async () => {
  const text = reportContext(await context({ cwd: makeRepo(SHOP), request: "Parcel.TrackingURL", source: true }));
  expect(text).toContain(
    "Migrations:\nmigrations/001_start.sql\n  2? in parcels: tracking_url TEXT,\nClient:\nfrontend/src/types.ts",
  );
});
