% Warnings keep their state, and exceptions their causes and lines.
state = warning('off', 'demo:quiet');
warning('demo:quiet', 'value %d', 3);
[message, identifier] = lastwarn;
fprintf('%s %s %s\n', state.state, identifier, message);
warning(state);
error('');
try
    assert(numel(message) == 1, 'demo:length', 'length %d', numel(message));
catch inner
    fprintf('%s %d %s\n', inner.identifier, inner.stack(1).line, lasterr);
    outer = addCause(MException('demo:outer', 'while %s', 'checking'), inner);
    fprintf('%s, %s\n', getReport(outer, 'basic'), outer.cause{1}.message);
end
