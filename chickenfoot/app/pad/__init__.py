"""The score pad for real tiles: setting a sheet up, entering points, and passing it on."""
