"""Dialogs. They are imported when first opened, to keep the launch short."""
