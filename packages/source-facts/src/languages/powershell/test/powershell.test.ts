import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads functions, classes and their help", async () => {
  const text = `
using module ./Item.psm1
. $PSScriptRoot/Tax.ps1
Import-Module Pester

<#
.SYNOPSIS
Adds one item.
#>
function Add-Item {
    [CmdletBinding()]
    param([Parameter(Mandatory)][string]$Name, [int]$Count = 1)
    $env:SHOP_URL
}
function global:Get-Total($Cart) { 1 }
filter Select-Cheap { $_ }
class Cart : Base {
    [int]$Total
    [void] Add([string]$name) {}
}
enum Size { Small; Large }
if ($true) {
  function Test-It {}
}`;
  expect(await outline("Cart.ps1", text)).toMatchInlineSnapshot(`
    "import ./Item.psm1 {*}
    import ./Tax.ps1 {*}
    import Pester {*}
    5,9-13 +function Add-Item | Add-Item($Name, $Count) | Adds one item
    14 +function Get-Total | Get-Total($Cart)
    15 +function Select-Cheap | Select-Cheap()
    16-19 +class Cart < Base | class Cart : Base
    18 +method Cart.Add | Add($name)
    20 +class Size | enum Size
    22 +function Test-It | Test-It()
    key Small
    key Large
    env SHOP_URL"
  `);
});

test("reads a script's help and parameters", async () => {
  const text = `
<#
.SYNOPSIS
Ships the shop.
.PARAMETER Stage
Where to.
#>
param([string]$Stage = 'test')
Write-Host $Stage`;
  expect(await outline("deploy.ps1", text)).toMatchInlineSnapshot(`
    "doc: "Ships the shop"
    entry: true
    flag -Stage"
  `);
});

test("reads a module's manifest", async () => {
  const text = `
@{
RootModule = 'Shop.psm1'
ModuleVersion = '1.0'
Description = 'Sells things.'
}`;
  expect(await outline("Shop.psd1", text)).toMatchInlineSnapshot(`
    "ecosystem: "powershell"
    name: "Shop"
    description: "Sells things"
    entry Shop.psm1"
  `);
});

test("resolves dot-sourced scripts and modules", async () => {
  const files = {
    "test/Cart.Tests.ps1":
      '. "$PSScriptRoot\\..\\Cart.ps1"\nImport-Module $PSScriptRoot/../Shop.psd1\nImport-Module Pester\n. $file',
    "Cart.ps1": "",
    "Shop.psm1": "",
  };
  expect(await resolveAll("test/Cart.Tests.ps1", files)).toEqual({
    "./../Cart.ps1": "Cart.ps1",
    "./../Shop.psd1": "Shop.psm1",
    Pester: "package Pester",
  });
});
