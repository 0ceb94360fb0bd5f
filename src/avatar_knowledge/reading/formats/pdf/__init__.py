"""PDF: `page` gives words and ruled tables, `layout` puts them in order, and `document` makes the outline."""
