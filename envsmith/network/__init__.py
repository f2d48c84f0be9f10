"""Indexes, credentials, certificates and downloads."""
