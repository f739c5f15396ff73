import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("reads what is created, in any dialect", async () => {
  const text = `
-- The shop's tables.

-- Holds orders.
CREATE TABLE IF NOT EXISTS public."orders" (
  id serial, -- the key, mostly
  total numeric(10, 2) DEFAULT 0,
  key varchar(10),
  note text DEFAULT 'create table no; (',
  PRIMARY KEY (id),
  KEY by_total (total)
);
ALTER TABLE ONLY items ADD COLUMN size int;
/* CREATE TABLE old (id int); */
create or replace materialized view totals as
  select 1;
CREATE FUNCTION tax(IN amount int, zone text) RETURNS int AS $$
BEGIN
  CREATE TEMP TABLE scratch (id int);
END $$ LANGUAGE plpgsql;
DELIMITER $$
CREATE DEFINER=\`root\`@\`%\` PROCEDURE \`close_day\`()
BEGIN
  SELECT 1;
END $$
-- CreateEnum
CREATE TYPE [dbo].[size] AS ENUM ('small');`;
  expect(await outline("schema.sql", text)).toMatchInlineSnapshot(`
    "doc: "The shop's tables"
    3,4-11 +class orders | table orders(id, total, key, note) | Holds orders
    14-15 +class totals | view totals
    16-19 +function tax | function tax(amount, zone)
    21-24 +function close_day | procedure close_day
    25,26 +type size | type size
    key items"
  `);
});
