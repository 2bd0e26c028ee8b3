function tf = is_legacy_seeding(option)
%IS_LEGACY_SEEDING  Whether this is the first argument of a call such as rand('seed', 1).
tf = strcmp(option, 'seed') || strcmp(option, 'state') || strcmp(option, 'twister');
end
