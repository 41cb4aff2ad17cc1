"""Sound effects, synthesised when first needed."""
