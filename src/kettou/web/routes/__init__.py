"""The routes. The app includes every module here that has a `router`, and shows its `link` if it has one."""
