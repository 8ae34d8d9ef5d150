package stray // want: in no layer
