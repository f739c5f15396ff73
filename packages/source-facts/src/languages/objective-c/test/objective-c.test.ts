import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads a header, past the platform's macros", async () => {
  const text = `
#import <Foundation/Foundation.h>
#import "Item.h"
@import UIKit;

NS_ASSUME_NONNULL_BEGIN
typedef NS_ENUM(NSInteger, Size) { SizeSmall, SizeLarge };
typedef void (^Done)(BOOL ok);
FOUNDATION_EXPORT NSString *const CartKey;

/// Holds items.
@interface Cart : NSObject <Store, NSCopying>
@property (nonatomic) int total;
/// Adds one.
- (void)addItem:(Item *)item count:(int)count;
+ (instancetype)empty NS_SWIFT_NAME(empty());
@end

@protocol Store <NSObject>
@optional
- (void)save;
@end

@interface NSString (Prices)
- (int)cents;
@end

NS_ASSUME_NONNULL_END`;
  expect(await outline("Cart.h", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    claimed: true
    reexport <Foundation/Foundation.h> {*}
    reexport Item.h {*}
    reexport <UIKit/UIKit.h> {*}
    provides c:Cart.h
    6 +class Size | enum Size
    7 +type Done | typedef Done
    8 +constant CartKey | CartKey
    10,11-16 +class Cart < NSObject, Store, NSCopying | @interface Cart : NSObject | Holds items
    13,14 +method Cart.addItem | addItem:(Item *)item count:(int)count | Adds one
    15 +method Cart.empty | +empty -> instancetype
    18-21 +type Store < NSObject | @protocol Store
    20 +method Store.save | save
    23-25 +class NSString | @interface NSString (Prices)
    24 +method NSString.cents | cents -> int
    key SizeSmall
    key SizeLarge"
  `);
});

test("reads an implementation, whose interface is private", async () => {
  const text = `
#import "Cart.h"
@interface Cart ()
- (void)check;
@end
@implementation Cart
- (void)addItem:(Item *)item count:(int)count {
}
@end
static int twice(int n) { return n; }
int main(void) { return 0; }`;
  expect(await outline("Cart.m", text)).toMatchInlineSnapshot(`
    "entry: true
    import Cart.h {*}
    2-4 -class Cart | @interface Cart
    3 -method Cart.check | check
    5-8 +class Cart | @implementation Cart
    6-7 +method Cart.addItem | addItem:(Item *)item count:(int)count
    9 -function twice | twice(int n)
    10 +function main | main(void)"
  `);
});

test("reads past a project's own macros, and pragmas", async () => {
  const text = `
SHOP_EXPORT SHOP_SINCE(2) @interface Cart : NSObject
- (void)empty SHOP_DIRECT;
@end
SHOP_FINAL
@implementation Cart
#pragma clang diagnostic pop
{
  int _total;
}
- (void)pay:(id)__unused sender SHOP_DIRECT
{
}
@end`;
  expect(await outline("Cart.m", text)).toMatchInlineSnapshot(`
    "1-3 -class Cart < NSObject | @interface Cart : NSObject
    2 -method Cart.empty | empty
    5-13 +class Cart | @implementation Cart
    10-12 +method Cart.pay | pay:(id) sender"
  `);
});

test("leaves MATLAB to the plain pattern", async () => {
  const text = `
% Measures a circle.
function a = area(r)
  a = pi * r^2;
end`;
  expect(await outline("area.m", text)).toMatchInlineSnapshot(`
    "doc: "Measures a circle"
    approximate: true
    2-4 +function area | function area (approximate)"
  `);
});

test("reads a podspec", async () => {
  const text = `
Pod::Spec.new do |s|
  s.name = 'Shop'
  s.summary = 'Sells things.'
end`;
  expect(await outline("Shop.podspec", text)).toMatchInlineSnapshot(`
    "ecosystem: "cocoapods"
    name: "Shop"
    description: "Sells things""
  `);
});

test("resolves headers, also through the project's own framework", async () => {
  const files = {
    "App/Main.m": '#import <Foundation/Foundation.h>\n#import <Shop/Cart.h>\n#import "Item.h"\n@import UIKit;',
    "Sources/Cart.h": "@interface Cart\n@end",
    "Sources/Item.h": "",
  };
  expect(await resolveAll("App/Main.m", files)).toEqual({
    "<Foundation/Foundation.h>": "",
    "<Shop/Cart.h>": "Sources/Cart.h",
    "Item.h": "Sources/Item.h",
    "<UIKit/UIKit.h>": "package UIKit",
  });
});
