"""Every statistics view, a tab each."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.containers import VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import DataTable, Static

from wordstats.drawing.sections import cell_text
from wordstats.household.history import scope_of
from wordstats.statistics.base import Page, Statistics
from wordstats.statistics.review.review import review_game
from wordstats.statistics.views.registry import VIEWS, view_named
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.pages.report import report_of
from wordstats.tui.pages.results import ResultsPage

_ROWS_AT_A_TIME = 100
_FETCH_AHEAD = 10


class StatisticsPage(AppPage):
    """Long lists are fetched as they are scrolled, so their length does not matter."""

    def __init__(self) -> None:
        super().__init__()
        self._views = [view_named(name) for name in VIEWS]
        self._tab = self._opponent = 0
        self._everyone = False
        self._search = ""
        self._next_page: Page | None = None
        self._game_ids: list[int] = []
        self._list: DataTable[Text] = DataTable(id="list", cursor_type="row")
        self._report = Static()
        self._scroller = VerticalScroll(self._report, id="report")
        self._tabs, self._notes = TextLine(id="tabs"), TextLine(id="notes")

    @property
    def _kind(self) -> type[Statistics]:
        return self._views[self._tab]

    def heading(self) -> str:
        return f"Statistics: {'all players' if self._everyone else self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        yield from (self._tabs, self._list, self._scroller, self._notes)

    def keys(self) -> list[Key]:
        keys = [Key("Tab", "Next view"), Key("↑↓", "Scroll")]
        keys.append(Key("tab", "", lambda: self._open(self._tab + 1)))
        keys.append(Key("shift+tab", "", lambda: self._open(self._tab - 1)))
        keys += [Key(f"view {n}", "", partial(self._open, n)) for n in range(len(self._views))]
        if self._game_ids:
            keys.append(Key("Enter", "Open game"))
        if "opponent" in self._kind.options:
            keys.append(Key("space", "Next opponent", self._next_opponent))
        if "search" in self._kind.options:
            keys += [
                Key("a-z", "Search"),
                Key("backspace", "", lambda: self._find(self._search[:-1])),
            ]
        whose = "Only you" if self._everyone else "All players"
        keys.append(Key("ctrl+a", whose, self._toggle_everyone))
        return [*keys, Key("escape", "Menu", self.wordstats.show_menu)]

    def opened(self) -> None:
        self._open(0)
        self.watch(self._list, "scroll_y", self._fetch_if_near_the_end, init=False)

    def typed(self, character: str) -> None:
        if "search" in self._kind.options and character.isalpha():
            self._find(self._search + character)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.wordstats.attempt(partial(self._open_game, event.cursor_row))

    def _open_game(self, row: int) -> None:
        if self._game_ids and self.is_active:
            household = self.wordstats.household
            review = review_game(household.db, household.library, self._game_ids[row])
            self.app.push_screen(ResultsPage(review, self.app.pop_screen))

    def _toggle_everyone(self) -> None:
        self._everyone = not self._everyone
        self._open(self._tab)

    def _next_opponent(self) -> None:
        self._opponent += 1
        self._open(self._tab)

    def _find(self, letters: str) -> None:
        self._open(self._tab, letters)

    def _open(self, tab: int, search: str = "") -> None:
        self._tab, self._search = tab % len(self._views), search
        self._game_ids, self._next_page = [], None
        self._list.clear(columns=True)
        self._list.display, self._scroller.display = self._kind.is_list, not self._kind.is_list
        if self._kind.is_list:
            self._fetch(Page(1, _ROWS_AT_A_TIME))
        else:
            self._report.update(report_of(self._view(None).sections(), self.app.size.width))
            self._scroller.scroll_home(animate=False)
            self._notes.update("")
        self.set_focus(self._list if self._kind.is_list else self._scroller)
        self._tabs.set(Content("").join(map(self._tab_label, range(len(self._views)))))
        self.redraw_frame()

    def _tab_label(self, tab: int) -> Content:
        style = "bold reverse $accent" if tab == self._tab else ""
        label = Content.styled(f" {self._views[tab].tab} ", style)
        return label.stylize(Style.from_meta({"key": f"view {tab}"}))

    def _view(self, page: Page | None) -> Statistics:
        app, everyone, opponent = self.wordstats, self._everyone, None
        if "opponent" in self._kind.options:
            others = [other.name for other in app.players.all() if other.id != app.player.id]
            everyone, opponent = False, others[self._opponent % len(others)] if others else None
        scope = scope_of(
            app.household, app.actor, everyone=everyone, opponent=opponent, search=self._search
        )
        return self._kind(app.household.db, scope, page)

    def _fetch(self, page: Page) -> None:
        table = self._view(page).display()
        if page.number == 1:
            self._list.add_columns(*(cell_text(column.title, column) for column in table.columns))
            search = [f"Search: {self._search}▌"] if self._search else []
            self._notes.update("\n".join([*search, *table.notes]))
        self._list.add_rows(map(cell_text, row, table.columns) for row in table.rows)
        self._game_ids += table.game_ids
        self._next_page = page.next() if table.more else None

    def _fetch_if_near_the_end(self) -> None:
        last_in_view = self._list.scroll_y + self._list.size.height
        if self._next_page and last_in_view + _FETCH_AHEAD >= self._list.row_count:
            self.wordstats.attempt(partial(self._fetch, self._next_page))
