"""Devices, players and seats. Only `Roster` changes them."""
