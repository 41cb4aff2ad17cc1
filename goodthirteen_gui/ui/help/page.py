"""One page of the help, written a block at a time."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser


class HelpPage(QTextBrowser):
    """Takes plain text only, so that a translation holds no markup."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabChangesFocus(True)
        # A screen reader follows the caret.
        selectable = Qt.TextInteractionFlag
        self.setTextInteractionFlags(
            selectable.TextSelectableByMouse | selectable.TextSelectableByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.document().setDocumentMargin(18)
        self._blocks: list[str] = []

    def heading(self, text: str) -> None:
        colour = self.palette().accent().color().name()
        self._blocks.append(f'<h3 style="color: {colour}">{escape(text)}</h3>')

    def paragraphs(self, *texts: str) -> None:
        self._blocks += (f"<p>{escape(text)}</p>" for text in texts if text)

    def bullets(self, *texts: str) -> None:
        items = "".join(f'<li style="margin-bottom: 7px">{escape(text)}</li>' for text in texts)
        self._blocks.append(f'<ul style="margin-left: 18px; -qt-list-indent: 0">{items}</ul>')

    def picture(self, pixmap: QPixmap, caption: str) -> None:
        """The caption says all that the picture shows."""
        muted = self.palette().placeholderText().color().name()
        name = f"picture{len(self._blocks)}"
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap)
        self._blocks.append(
            f'<p align="center" style="margin-bottom: 4px"><img src="{name}"></p>'
            f'<p align="center" style="margin-top: 0; color: {muted}">'
            f"{escape(caption)}</p>"
        )

    def table(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        cells = "".join(f'<th align="left" valign="bottom">{escape(text)}</th>' for text in header)
        lines = [f"<tr>{cells}</tr>"]
        for number, row in enumerate(rows):
            ground = (
                self.palette().base().color() if number % 2 else self.palette().window().color()
            )
            cells = "".join(f"<td>{escape(text)}</td>" for text in row)
            lines.append(f'<tr bgcolor="{ground.name()}">{cells}</tr>')
        self._blocks.append(
            '<table width="100%" cellspacing="0" cellpadding="5" style="margin-top: 10px">'
            f"{''.join(lines)}</table>"
        )

    def finish(self) -> None:
        self.setHtml("".join(self._blocks))
        self._blocks = []
