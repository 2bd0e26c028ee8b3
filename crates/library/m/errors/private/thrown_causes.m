function causes = thrown_causes(message, causes)
%THROWN_CAUSES  Keeps the causes of the exception that is being thrown with this message, or gives them back.
persistent kept_message kept_causes
if nargin > 1
    kept_message = message;
    kept_causes = causes;
elseif iscell(kept_causes) && strcmp(message, kept_message)
    causes = kept_causes;
else
    causes = {};
end
end
