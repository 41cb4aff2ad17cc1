"""What the screen reader listens for, as Linux's accessibility bus has it on record."""

import os
from functools import cache
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from jeepney.wrappers import unwrap_msg

_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_REGISTRY = DBusAddress("/org/a11y/atspi/registry", *["org.a11y.atspi.Registry"] * 2)


def hears_announcements() -> bool:
    """Orca does from version 45. It is asked each time, since Orca may start at any moment."""
    try:
        events = _call(_bus(), _REGISTRY, "GetRegisteredEvents")
    except (OSError, KeyError, RuntimeError, DBusErrorResponse):
        _bus.cache_clear()
        return True
    return any(event.startswith("Object:Announcement") for _listener, event in events)


@cache
def _bus() -> DBusConnection:
    if address := os.environ.get("AT_SPI_BUS_ADDRESS"):
        return open_dbus_connection(address)
    with open_dbus_connection() as session:
        return open_dbus_connection(_call(session, _LAUNCHER, "GetAddress"))


def _call(bus: DBusConnection, address: DBusAddress, method: str) -> Any:
    return unwrap_msg(bus.send_and_get_reply(new_method_call(address, method), timeout=0.5))[0]
