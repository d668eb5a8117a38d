"""Statistics and its views: queries in, plain tables out."""
