import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads blocks without their values", async () => {
  const text = `
# The shop's network.

terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}
variable "region" {
  description = "Where it runs."
  default = "eu"
}
# Holds receipts.
resource "aws_s3_bucket" "receipts" {
  bucket = "x"
}
data "aws_ami" "base" {}
module "vpc" {
  source = "../modules/vpc"
}
locals {
  name = "shop"
}
output "url" { value = 1 }`;
  expect(await outline("main.tf", text)).toMatchInlineSnapshot(`
    "doc: "The shop's network"
    import hashicorp/aws
    import ../modules/vpc {* as module.vpc}
    8-11 +constant region | variable region | Where it runs
    12,13-15 +class aws_s3_bucket.receipts | resource aws_s3_bucket.receipts | Holds receipts
    16 +type aws_ami.base | data aws_ami.base
    17-19 +class vpc | module vpc
    21 -constant name | local.name
    23 +constant url | output url"
  `);
});

test("resolves a module to its directory, and keeps no credentials of a remote one", async () => {
  const files = {
    "live/main.tf":
      'module "a" {\n  source = "../modules/vpc"\n}\nmodule "b" {\n  source = "git::https://me:hunter2@example.com/net.git//vpc?ref=v1"\n}',
    "modules/vpc/main.tf": "",
  };
  expect(await resolveAll("live/main.tf", files)).toEqual({
    "../modules/vpc": "modules/vpc/",
    "git::https://example.com/net.git//vpc": "package example.com/net",
  });
});
