function tf = is_enabled(options, name)
%IS_ENABLED  Whether the setting NAME is 'on' or true.
value = setting(options, name, false);
tf = is_option(value, 'on') || (~ischar(value) && value(1) ~= 0);
end
