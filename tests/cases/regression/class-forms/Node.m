classdef Node < matlab.mixin.Copyable
    properties
        Data
        Next = Node.empty;
    end
    events
        Changed
    end
    methods
        function node = Node(data)
            node.Data = data;
        end
        function change(node, data)
            node.Data = data;
            notify(node, 'Changed');
        end
        function delete(node)
            fprintf('deleting %d\n', node.Data);
        end
    end
    methods (Access = protected)
        function twin = copyElement(node)
            twin = copyElement@matlab.mixin.Copyable(node);
            twin.Next = copy(node.Next);
        end
    end
end
