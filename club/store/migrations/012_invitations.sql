-- One message now calls all the guests of a lobby. Those that called one guest each are
-- no longer wanted, so making them pending has them deleted. The seats stay reserved.
UPDATE messages SET wanted = wanted + 1 WHERE topic = 'invite' AND player_id != 0;
