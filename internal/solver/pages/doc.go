// Package pages gives large blocks of zeroed words that hold no pointers, for tables and weights.
package pages
