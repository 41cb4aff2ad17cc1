"""Names for controls that have no label beside them."""

from PySide6.QtWidgets import QComboBox, QLabel


def named_combo_box(name: str) -> QComboBox:
    """On Linux, Qt ignores a combo box's accessible name, but passes on its label."""
    box = QComboBox()
    box.setAccessibleName(name)
    label = QLabel(name, box)
    label.setBuddy(box)
    label.hide()
    return box
