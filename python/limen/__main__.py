"""The command line, for an installation that has only the wheel."""

import sys

from ._java import LimenError, java, start


def main() -> None:
    try:
        start(owns_signals=True)
    except LimenError as error:
        sys.exit(f"limen: {error}")
    java("dev.limen.cli.Main").main(sys.argv[1:])


if __name__ == "__main__":
    main()
