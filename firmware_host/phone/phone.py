"""The daemon's side of the phones: the links, and the channel to their server."""

import json
import socket
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from firmware_host.engine.view.scenes import IdleScene, JoinScene, MenuScene, PodiumScene
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Update
from firmware_host.phone.links import make_token, own_address, table_token
from firmware_host.phone.messages import (
    Addressed,
    Bulletin,
    InkTroubled,
    Letter,
    Report,
    ServerLost,
)
from firmware_host.phone.pad.state import pad_state
from firmware_host.phone.server import process
from firmware_host.phone.team_pages import Team, make_pages
from firmware_host.support.child import STOP_S, Supervisor
from firmware_host.support.faults import Faults
from firmware_host.support.ink.keeper import InkSpec
from firmware_host.support.worker import Worker

if TYPE_CHECKING:
    # The server's process imports this package too, and has no use for pydantic.
    from firmware_host.config.model import Config
    from firmware_host.phone.host.steward import Steward

_NAME = phrase("the phones’ server")
_CHECK_S = 2.0
_MOST_LETTERS = 256
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_BETWEEN_GAMES = (IdleScene, MenuScene, JoinScene, PodiumScene)


class Phone:
    """`hear` is given each report, on a thread that is not the loop's.

    With `any_port`, another port will do if the config's is busy. `wired` is whether any seat
    has real buttons.
    """

    def __init__(
        self,
        config: "Config",
        faults: Faults,
        secret: bytes,
        hear: Callable[[Report], None] = lambda _: None,
        ink: InkSpec | None = None,
        *,
        any_port: bool = False,
        wired: bool = True,
        steward: "Steward | None" = None,
    ) -> None:
        self._wired = wired
        self._steward = steward
        self._config = config.phone
        self._faults = faults
        self._hear = hear
        self._ink = ink
        self._table = table_token(secret)
        self._teams = {
            seat: Team(name, make_token(secret, seat), config.seat_colours[seat - 1])
            for seat, name in enumerate(config.seat_names, 1)
        }
        self._update: Update | None = None
        self._letters: deque[Letter] = deque(maxlen=_MOST_LETTERS)
        self._listener: socket.socket | None = None
        self._server: Supervisor | None = None
        self._port = self._config.port
        self._origin: str | None = None
        if any_port:
            try:
                self._listen()
            except OSError:
                self._port = 0
        self._check_network()
        self._worker = Worker(_NAME, faults, self._step)
        self._worker.start()

    @property
    def url(self) -> str | None:
        """The table's address. None while the box has no network or no port."""
        origin = self._origin
        return origin and f"{origin}/{self._table}"

    @property
    def host_url(self) -> str | None:
        """The host's page, with its key."""
        origin, steward = self._origin, self._steward
        return f"{origin}/host#{steward.key}" if origin and steward else None

    @property
    def links(self) -> Mapping[int, str]:
        """Each team's address, for the seats that the config lists."""
        origin = self._origin
        return {seat: f"{origin}/{team.token}" for seat, team in self._teams.items() if origin}

    def show(self, update: Update) -> None:
        last, self._update = self._update, update
        if (
            not last
            or update.guests
            or update.host
            or _for_drawers(update) != _for_drawers(last)
            or _for_teams(update) != _for_teams(last)
        ):
            self._refresh()

    def tell(self, letter: Letter) -> None:
        """Never blocks."""
        self._letters.append(letter)
        self._refresh()

    def close(self) -> None:
        self._worker.close(STOP_S)
        if self._server:
            self._server.close()
        if self._listener:
            self._listener.close()

    def _refresh(self) -> None:
        if server := self._server:
            server.refresh()

    def _bulletin(self) -> Bulletin | None:
        """Runs on the supervisor's thread, so the loop never waits for it."""
        if not (update := self._update):
            return None
        language = update.view.options.language
        names = {seat.number: seat.name for seat in update.view.seats}
        teams = {
            seat: team._replace(name=names.get(seat, team.name))
            for seat, team in self._teams.items()
        }
        return Bulletin(
            self._table,
            make_pages(teams, update),
            language,
            seats={guest.key: seat for seat, guest in update.guests.items() if guest.key},
            states={seat: json.dumps(pad_state(update, seat)) for seat in update.guests},
            teams={team.token: seat for seat, team in teams.items()},
            names=names,
            easel=update.view.easel,
            guest_generation=update.view.guest_generation,
            between_games=isinstance(update.view.scene, _BETWEEN_GAMES),
            all_wired=self._wired and not update.guests,
            letters=tuple(self._letters.popleft() for _ in range(len(self._letters))),
            host_key=self._steward.key if self._steward else "",
            host_state=self._steward.state(update) if self._steward else None,
        )

    def _step(self) -> float:
        self._check_network()
        if self._listener and not (self._server or self._worker.stopping):
            self._server = Supervisor(
                _NAME,
                self._faults,
                partial(process.main, self._listener, ink=self._ink),
                process_name="buzzbox-phones",
                news=self._bulletin,
                hear=self._hear_server,
                on_up=lambda: self._faults.clear("phone", "server"),
                on_down=self._on_down,
            )
            self._server.start()
        return _CHECK_S

    def _hear_server(self, report: Report) -> None:
        if isinstance(report, InkTroubled):
            report.trouble.show_in(self._faults)
        else:
            self._hear(report)

    def _on_down(self, fate: str) -> None:
        detail = f"The phones' server {fate}. It is being started again."
        self._faults.report("phone", "server", detail)
        self._hear(ServerLost())

    def _listen(self) -> None:
        listen = self._config.listen
        family = socket.AF_INET6 if ":" in listen else socket.AF_INET
        listener = socket.create_server(
            (listen, self._port), family=family, dualstack_ipv6=listen == "::"
        )
        self._port, self._listener = listener.getsockname()[1], listener

    def _check_network(self) -> None:
        """The network may come up, and the port come free, long after the box has started."""
        listen = self._config.listen
        try:
            if not self._listener:
                self._listen()
        except OSError as error:
            cure = "Stop the program that has it, or change `port` or `listen` under [phone]."
            detail = f"Phones cannot have port {self._port} of {listen}: {error.strerror}. {cure}"
            self._faults.report("phone", "port", detail)
            return
        self._faults.clear("phone", "port")
        host = self._config.address or (own_address() if listen in _EVERY_ADDRESS else listen)
        origin = host and f"http://{f'[{host}]' if ':' in host else host}:{self._port}"
        if origin != self._origin:
            self._origin = origin
            self._hear(Addressed(self.url))
        if host:
            self._faults.clear("phone", "network")
        else:
            cure = "Connect it to the phones' network, or set `address` under [phone]."
            self._faults.report("phone", "network", f"The box has no network address. {cure}")


def _for_drawers(update: Update) -> object:
    view = update.view
    return view.easel, view.guest_generation, isinstance(view.scene, _BETWEEN_GAMES)


def _for_teams(update: Update) -> object:
    """All that the server needs while no guest is seated. A wired race changes none of it."""
    view = update.view
    names = [seat.name for seat in view.seats]
    where = view.scene.where_to_read
    return update.secrets, update.guests, view.options.language, names, where, update.host
