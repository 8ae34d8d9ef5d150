// Package browsers has only tests. They play on the page in Firefox and in WebKitGTK, which is
// Safari's engine, since many school tablets have no Chromium.
package browsers
