from pathlib import Path


def describe():
    """Which engine this process has, and which version of the source."""
    package = Path(__file__).parent
    return f"{'compiled' if any(package.glob('*.so')) else 'plain'} {(package / 'page.html').read_text()}"
